"""The rules, a module a phase. No I/O, no words, no card ids."""
