at-line = Строка { $line }: { $cause }
