//! The pictures of the learned resolvers.
