//! The real programs, driven as a user would.
mod bot;
mod folder;
mod formats;
mod lab;
mod manual;
mod outputs;
mod overnight;
mod players;
mod safety;
#[cfg(unix)]
mod signals;
mod solve;
mod status;
mod viewing;
