//! Just enough HTTP to call the server cheaply, since both share the machine.

use std::net::Ipv4Addr;

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::Result;

pub(crate) struct Connection(BufReader<TcpStream>);

impl Connection {
    pub(crate) async fn open(port: u16) -> Result<Self> {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await?;
        stream.set_nodelay(true)?;
        Ok(Self(BufReader::new(stream)))
    }

    /// The body of the answer. A refusal is an error.
    pub(crate) async fn post(&mut self, path: &str, token: &str, body: &Value) -> Result<Vec<u8>> {
        let length = self.ask("POST", path, token, &body.to_string()).await?;
        self.read(length).await
    }

    pub(crate) async fn call(&mut self, path: &str, token: &str, body: &Value) -> Result<Value> {
        Ok(serde_json::from_slice(&self.post(path, token, body).await?)?)
    }

    pub(crate) async fn follow(&mut self, path: &str, token: &str) -> Result<()> {
        self.ask("GET", path, token, "").await.map(drop)
    }

    /// The next state of a followed stream. The server sends each as one chunk.
    pub(crate) async fn next_state(&mut self) -> Result<String> {
        loop {
            let length = usize::from_str_radix(self.line().await?.trim_end(), 16)?;
            let chunk = String::from_utf8(self.read(length + "\r\n".len()).await?)?;
            if let Some(state) = chunk.strip_prefix("data:") {
                return Ok(state.into());
            }
        }
    }

    /// Sends a request and reads the head of its answer, which gives the body's length.
    async fn ask(&mut self, method: &str, path: &str, token: &str, body: &str) -> Result<usize> {
        let request = format!(
            "{method} {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n\
             Content-Length: {}\r\n\r\n{body}",
            body.len()
        );
        self.0.write_all(request.as_bytes()).await?;
        let (status, mut length) = (self.line().await?, 0);
        while let Some((name, value)) = self.line().await?.split_once(':') {
            if name.eq_ignore_ascii_case("content-length") {
                length = value.trim().parse()?;
            }
        }
        if !status.starts_with("HTTP/1.1 2") {
            let reason = String::from_utf8(self.read(length).await?)?;
            return Err(format!("{path} {body}: {} {reason}", status.trim_end()).into());
        }
        Ok(length)
    }

    async fn line(&mut self) -> Result<String> {
        let mut line = String::new();
        match self.0.read_line(&mut line).await? {
            0 => Err("the server hung up".into()),
            _ => Ok(line),
        }
    }

    async fn read(&mut self, length: usize) -> Result<Vec<u8>> {
        let mut bytes = vec![0; length];
        self.0.read_exact(&mut bytes).await?;
        Ok(bytes)
    }
}
