at-line = Line { $line }: { $cause }
