//! Slovoteka's server and pages
