//! Figures and tables for slides and papers.
