use std::io::{BufRead, BufReader, Lines};
use std::net::SocketAddr;

use serde_json::Value;
use ureq::http::{HeaderMap, Request, Response};
use ureq::{Agent, AsSendBody, Body, BodyReader};

use super::PATIENCE;

/// Calls one server with a fixed set of headers.
#[derive(Clone)]
pub(crate) struct Client {
    pub(crate) address: SocketAddr,
    headers: Vec<(&'static str, String)>,
}

impl Client {
    pub(super) fn new(address: SocketAddr) -> Self {
        Self { address, headers: Vec::new() }
    }

    pub(crate) fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub(crate) fn with(&self, header: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.retain(|(name, _)| *name != header);
        client.headers.push((header, value.into()));
        client
    }

    pub(crate) fn bearing(&self, token: &str) -> Self {
        self.with("authorization", &format!("Bearer {token}"))
    }

    pub(crate) fn get(&self, path: &str) -> Answer {
        Answer::read(self.send("GET", path, ()))
    }

    pub(crate) fn post(&self, path: &str, body: &Value) -> Answer {
        self.post_raw(path, body.to_string())
    }

    pub(crate) fn delete(&self, path: &str) -> Answer {
        Answer::read(self.send("DELETE", path, ()))
    }

    pub(crate) fn post_raw(&self, path: &str, body: impl AsSendBody) -> Answer {
        Answer::read(self.with("content-type", "application/json").send("POST", path, body))
    }

    #[track_caller]
    pub(crate) fn events(&self, path: &str) -> Events {
        let response = self.send("GET", path, ());
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        Events(BufReader::new(response.into_body().into_reader()).lines())
    }

    fn send(&self, method: &str, path: &str, body: impl AsSendBody) -> Response<Body> {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None)
            .timeout_global(Some(PATIENCE));
        let mut request = Request::builder().method(method).uri(self.url() + path);
        for (name, value) in &self.headers {
            request = request.header(*name, value);
        }
        Agent::from(config.build()).run(request.body(body).unwrap()).unwrap()
    }
}

#[derive(Debug)]
pub(crate) struct Answer {
    pub(crate) status: u16,
    pub(crate) headers: HeaderMap,
    pub(crate) text: String,
}

impl Answer {
    fn read(response: Response<Body>) -> Self {
        let (head, mut body) = response.into_parts();
        let text = body.read_to_string().unwrap();
        Self { status: head.status.as_u16(), headers: head.headers, text }
    }

    /// The body of an answer that must have `status`.
    #[track_caller]
    pub(crate) fn json(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        assert_eq!(self.headers["content-type"], "application/json");
        serde_json::from_str(&self.text).unwrap()
    }

    /// The message of an answer that must be the refusal `code`.
    #[track_caller]
    pub(crate) fn refused(&self, status: u16, code: &str) -> String {
        let body = self.json(status);
        assert_eq!(body["error"], code, "{body}");
        let message = body["message"].as_str().unwrap();
        assert!(message.contains(' '), "not a sentence: {message}");
        message.into()
    }
}

/// The states of an event stream. Dropping it closes the stream.
pub(crate) struct Events(Lines<BufReader<BodyReader<'static>>>);

impl Iterator for Events {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        let state = |line: String| Some(serde_json::from_str(line.strip_prefix("data:")?).unwrap());
        self.0.by_ref().map(Result::unwrap).find_map(state)
    }
}
