//! Warnings: definitions that run, and probably mean something else. None needs an evaluation,
//! so every tool gives the same ones.

mod clocks;
mod counts;
mod predicates;
mod shape;
