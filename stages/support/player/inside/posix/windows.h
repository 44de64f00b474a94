/* Stands in for windows.h on other systems: the calls with which console games pause, beep and
   choose colours. None of them does anything that the player could see. */
#pragma once

#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef unsigned char boolean;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef unsigned long DWORD;
typedef void* HANDLE;
typedef struct {
    SHORT X, Y;
} COORD;
typedef struct {
    SHORT Left, Top, Right, Bottom;
} SMALL_RECT;
typedef struct {
    DWORD dwSize;
    BOOL bVisible;
} CONSOLE_CURSOR_INFO;
typedef struct {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;

#define TRUE 1
#define FALSE 0
#define TEXT(text) text
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define CP_UTF8 65001
#define MB_OK 0
#define MB_ICONERROR 16
#define MB_ICONWARNING 48
#define MB_ICONINFORMATION 64
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128

#ifdef __cplusplus
extern "C" {
#endif
void sweeplab_Sleep(DWORD milliseconds);
DWORD sweeplab_GetTickCount(void);
#ifdef __cplusplus
}
#endif

static inline BOOL sweeplab_ignore(int unused, ...) {
    return unused == 0;
}

#define Sleep sweeplab_Sleep
#define GetTickCount sweeplab_GetTickCount
#define GetTickCount64 sweeplab_GetTickCount
#define GetStdHandle(which) ((HANDLE)(which))
#define GetConsoleMode(console, mode) sweeplab_ignore(0, console, *(mode) = 0)
#define GetConsoleCursorInfo(console, to) sweeplab_ignore(0, console, memset(to, 0, sizeof *(to)))
#define GetConsoleScreenBufferInfo GetConsoleCursorInfo
#define Beep(...) sweeplab_ignore(0, __VA_ARGS__)
#define CloseHandle Beep
#define MessageBeep Beep
#define MessageBox Beep
#define MessageBoxA Beep
#define SetConsoleCP Beep
#define SetConsoleOutputCP Beep
#define SetConsoleMode Beep
#define SetConsoleTitle Beep
#define SetConsoleTitleA Beep
#define SetConsoleTextAttribute Beep
#define SetConsoleCursorInfo Beep
#define SetConsoleCursorPosition Beep
#define FillConsoleOutputCharacter Beep
#define FillConsoleOutputCharacterA Beep
#define FillConsoleOutputAttribute Beep
