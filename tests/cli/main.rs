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
mod solve;
mod status;
mod viewing;
