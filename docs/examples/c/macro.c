#include <stdio.h>

#define ROW 9
#define ROWS ROW + 2

int main(void) {
    printf("%d\n", ROWS);
    printf("%d\n", ROWS * ROWS);
    return 0;
}
