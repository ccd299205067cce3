//! Share links and saved analyses.
