/* The whole program that the page on the C API opens with. */
#include "c-api/a-character-on-screen.inc"
