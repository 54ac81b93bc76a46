# Nothing but make's built-in rules.
main: main.o Dog.o Loud.o sound.o
-include $(wildcard *.d)
