//! Cutting the input into numbered batches of lines.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

pub(super) const MAX_LINE_BYTES: usize = 16 << 10;
const BUFFER_BYTES: usize = 256 << 10;

#[derive(Default)]
pub(super) struct Batch {
    /// Its place among the batches.
    pub(super) ticket: usize,
    /// What went wrong in reading after its lines.
    pub(super) failure: Option<io::Error>,
    text: Vec<u8>,
    /// Each line's number, and where it ends in `text`.
    ends: Vec<(usize, usize)>,
    first_position: usize,
}

pub(super) struct Line<'a> {
    pub(super) number: usize,
    /// Its number among the lines that are not blank.
    pub(super) position: usize,
    pub(super) bytes: &'a [u8],
}

impl Batch {
    pub(super) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let mut start = 0;
        self.ends.iter().zip(self.first_position..).map(move |(&(number, end), position)| Line {
            number,
            position,
            bytes: &self.text[std::mem::replace(&mut start, end)..end],
        })
    }
}

pub(super) struct Batches<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    size: usize,
    tickets: usize,
    lines: usize,
    positions: usize,
    /// Whether the last line ended in a CR, whose LF may be still to come.
    is_after_cr: bool,
    is_spent: bool,
}

impl<R: Read> Batches<R> {
    pub(super) fn new(input: R, size: usize) -> Self {
        // PowerShell and Notepad write a byte order mark, and often UTF-16.
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let input = BufReader::with_capacity(BUFFER_BYTES, decoded);
        Self {
            input,
            size,
            tickets: 0,
            lines: 0,
            positions: 0,
            is_after_cr: false,
            is_spent: false,
        }
    }

    /// Refills `batch`, unless the input has ended. It waits for one line only, so a program that
    /// writes a position and reads the answer is served too.
    pub(super) fn fill(&mut self, batch: &mut Batch) -> bool {
        batch.text.clear();
        batch.ends.clear();
        (batch.ticket, batch.first_position) = (self.tickets, self.positions + 1);
        self.tickets += 1;
        while !self.is_spent
            && batch.ends.len() < self.size
            && (batch.ends.is_empty() || !self.input.buffer().is_empty())
        {
            let start = batch.text.len();
            let read = self.read_line(&mut batch.text);
            self.is_spent = !matches!(read, Ok(1..=MAX_LINE_BYTES));
            self.lines += 1;
            batch.failure = read.err();
            let line = &batch.text[start..];
            if batch.failure.is_some()
                || (line.len() <= MAX_LINE_BYTES && line.trim_ascii().is_empty())
            {
                batch.text.truncate(start);
            } else {
                batch.ends.push((self.lines, batch.text.len()));
            }
        }
        self.positions += batch.ends.len();
        !batch.ends.is_empty() || batch.failure.is_some()
    }

    /// Adds a line to `text`, whichever of LF, CRLF and CR ends it, and gives its length. It stops
    /// one byte past the limit.
    fn read_line(&mut self, text: &mut Vec<u8>) -> io::Result<usize> {
        if std::mem::take(&mut self.is_after_cr) && self.input.fill_buf()?.starts_with(b"\n") {
            self.input.consume(1);
        }
        let start = text.len();
        loop {
            let (buffer, room) =
                (self.input.fill_buf()?, MAX_LINE_BYTES + 1 - (text.len() - start));
            let buffer = &buffer[..buffer.len().min(room)];
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let mut taken = end.map_or(buffer.len(), |end| end + 1);
            text.extend_from_slice(&buffer[..taken]);
            if buffer[taken.saturating_sub(1)..].starts_with(b"\r\n") {
                taken += 1;
            } else {
                self.is_after_cr = buffer[..taken].ends_with(b"\r");
            }
            self.input.consume(taken);
            if end.is_some() || taken == 0 {
                return Ok(text.len() - start);
            }
        }
    }
}
