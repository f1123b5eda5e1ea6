//! The real programs, driven as a user would.
mod bot;
mod changed_boards;
mod clearing;
mod folder;
mod formats;
mod lab;
mod manual;
mod nights;
mod outputs;
mod overnight;
mod params;
mod players;
mod portability;
mod provenance;
mod safety;
mod screenshots;
#[cfg(unix)]
mod signals;
mod solve;
mod status;
mod stepping;
mod stored_rules;
mod viewing;
