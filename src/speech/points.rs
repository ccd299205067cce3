//! What each cue is worth when speakers are chosen.
//!
//! A pair holds the points for the speaker and for the addressee. They were set on two novels of the Project
//! Dialogism Novel Corpus.

use super::marks::Follows;

/// A name or a description in the speech tag.
pub const TAG: [i32; 2] = [200, 40];
/// The entity that a pronoun of the tag was first taken for. A speaker earns up to `TAG_CHANCE` more, by the
/// network's chance.
pub const TAG_PRONOUN: [i32; 2] = [25, 20];
pub const TAG_CHANCE: i32 = 60;
/// Lost by anyone who does not agree with the tag, or with a vocative such as "madam". An unknown gender loses a fifth.
pub const DISAGREES: [i32; 2] = [100, 30];
pub const CALLED: [i32; 2] = [-60, 50];
pub const SPOKEN_OF: [i32; 2] = [-35, -30];
/// The subject of the narration: in the same paragraph before the quotation, after it, and in the paragraph above.
pub const ACTS_BEFORE: [i32; 2] = [35, 0];
pub const ACTS_AFTER: [i32; 2] = [10, 5];
pub const ACTS_ABOVE: [i32; 2] = [15, 0];
/// For each place that someone stands above the least recent of the people nearby.
pub const RECENT: i32 = 2;
pub const MENTIONED_AFTER: [i32; 2] = [0, 3];
/// An antecedent of which the network is sure, for the quotation's "I" or "you".
pub const NETWORK: i32 = 20;
/// An "I" or "you" that has its chain already.
pub const SETTLED: i32 = 400;
pub const NAMELESS: i32 = -6;
pub const STRANGER: [i32; 2] = [-20, -10];
/// The same two people as in the quotation before, in either order.
pub const SAME_PAIR: i32 = 10;

/// The points for the speaker and for the addressee, where they were the last speaker or the last addressee.
pub fn turn(follows: Follows) -> [[i32; 2]; 2] {
    match follows {
        Follows::Unclosed => [[120, 0], [0, 30]],
        Follows::SameParagraph => [[60, 0], [0, 20]],
        Follows::NextParagraph => [[-15, 20], [25, 5]],
        Follows::AfterNarration => [[8, 12], [12, 8]],
    }
}
