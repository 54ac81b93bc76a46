# make has no built-in rule for .mm files.
main: main.o Dog.o Pack.o
%.o: %.mm
	$(COMPILE.m) -o $@ $<
-include $(wildcard *.d)
