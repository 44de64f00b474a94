#include <stdio.h>

/* sscanf is scanf for a string. */
void read_move(const char* line) {
    int row = -1;
    int col = -1;
    const int result = sscanf(line, "%d %d", &row, &col);
    printf("%-4s -> result %d, row %d, col %d\n", line, result, row, col);
}

int main(void) {
    read_move("3 4");
    read_move("3 x");
    read_move("x 4");
    return 0;
}
