//! How the MCP server is to run.

use crate::diagnostic::catalogue::output as codes;
use crate::diagnostic::{Lang, Result};
use std::net::IpAddr;

const LOOPBACK_NAMES: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

/// What a command line asks of the MCP server.
#[derive(Clone, Debug)]
pub struct Serving {
    /// The language of its messages.
    pub lang: Lang,
    /// `None` for stdio.
    pub http: Option<Listening>,
}

/// Where the HTTP server listens, and whom it answers.
#[derive(Clone, Debug)]
pub struct Listening {
    /// As in a URL, so an IPv6 address is in brackets.
    pub host: String,
    /// 0 leaves the choice to the system.
    pub port: u16,
    /// The names that `Host` and `Origin` may have, in lower case and without a port.
    pub allowed_hosts: Vec<String>,
    /// The bearer token that each request must have.
    pub token: Option<String>,
}

impl Listening {
    /// From `[HOST:]PORT` and the environment.
    pub(super) fn at(address: &str) -> Result<Listening> {
        let unreadable = |text: &str| codes::BAD_HTTP_ADDRESS.nowhere().with(text);
        let (host, port) = address
            .rsplit_once(':')
            .unwrap_or((LOOPBACK_NAMES[0], address));
        let port = port.parse().map_err(|_| unreadable(address))?;
        let host = host_name(host).ok_or_else(|| unreadable(address))?;
        let setting = |name| std::env::var(name).unwrap_or_default().trim().to_owned();
        let token = Some(setting("KAIROS_HTTP_TOKEN")).filter(|token| !token.is_empty());
        let named = setting("KAIROS_HTTP_HOSTS");
        let named = named.split([',', ' ']).filter(|name| !name.is_empty());
        let mut allowed_hosts = named
            .map(|name| host_name(name).ok_or_else(|| unreadable(name)))
            .collect::<Result<Vec<_>>>()?;
        let ip = host.trim_matches(['[', ']']).parse::<IpAddr>();
        if host == "localhost" || ip.is_ok_and(|ip| ip.is_loopback()) {
            allowed_hosts.extend(LOOPBACK_NAMES.map(String::from));
            allowed_hosts.push(host.clone());
        } else if token.is_none() || allowed_hosts.is_empty() {
            return Err(codes::HTTP_UNGUARDED.nowhere().with(host));
        }
        Ok(Listening {
            host,
            port,
            allowed_hosts,
            token,
        })
    }
}

/// A name or an address alone, with no scheme, port or wildcard.
fn host_name(text: &str) -> Option<String> {
    let is_fit = match text
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
    {
        Some(inner) => inner.parse::<std::net::Ipv6Addr>().is_ok(),
        None => {
            !text.is_empty()
                && text
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || ".-_".contains(c))
        }
    };
    is_fit.then(|| text.to_ascii_lowercase())
}
