//! The way of a line from one mention to another: through the gaps between rows, and round any in between.

use std::fmt::Write;

/// In whole pixels, from the figure's corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    fn centre(self) -> i32 {
        (self.left + self.right) / 2
    }

    fn middle(self) -> i32 {
        (self.top + self.bottom) / 2
    }
}

type Point = (i32, i32);

/// Between a line and the rows that it passes.
const CLEARANCE: i32 = 7;
const LANE_WIDTH: i32 = 3;
const LANES: i32 = 4;
const CORNER: i32 = 8;

pub struct Route {
    /// The data of an SVG path.
    pub path: String,
    /// A place on the line for its label, clear of the words.
    pub label_at: Point,
}

pub struct Router {
    /// Each line of words, and each label that stands among them.
    rows: Vec<Rect>,
    /// The free height between two lines of words.
    leading: i32,
    /// The stretches beside the rows that lines have taken, with the lane of each.
    taken: Vec<(Rect, i32)>,
}

impl Router {
    pub fn new(rows: Vec<Rect>, leading: i32) -> Self {
        Self { rows, leading, taken: Vec::new() }
    }

    /// How far a line may reach beyond the rows.
    pub const MARGIN: i32 = CLEARANCE + LANES * LANE_WIDTH;

    /// Joins two frames in either order. Each has a box for every line of words that it runs over.
    pub fn join(&mut self, a: &[Rect], b: &[Rect]) -> Option<Route> {
        let (first_a, first_b) = (a.first()?, b.first()?);
        let is_level = first_a.top < first_b.middle() && first_b.middle() < first_a.bottom;
        let is_in_order = if is_level { first_a.left < first_b.left } else { first_a.top < first_b.top };
        let (earlier, later) = if is_in_order { (a, b) } else { (b, a) };
        Some(self.route(*earlier.last()?, *later.first()?))
    }

    /// `from` does not stand below `to`.
    fn route(&mut self, from: Rect, to: Rect) -> Route {
        if to.middle() < from.bottom {
            return self.arch(from, to);
        }
        let (start, end) = ((from.centre(), from.bottom), (to.centre(), to.top));
        let between = self.rows.iter().filter(|row| (start.1..end.1).contains(&row.middle()));
        let block = between.copied().reduce(|a, b| Rect {
            left: a.left.min(b.left),
            top: a.top.min(b.top),
            right: a.right.max(b.right),
            bottom: a.bottom.max(b.bottom),
        });
        match block {
            Some(block) if start.0.min(end.0) < block.right + CLEARANCE => self.detour(start, end, block),
            _ => Route {
                path: format!("M{} {}{}", start.0, start.1, curve(start, end)),
                label_at: ((start.0 + end.0) / 2, (start.1 + end.1) / 2),
            },
        }
    }

    /// Over the words of one line. A wider arch is higher, so that nested ones stay apart.
    fn arch(&self, from: Rect, to: Rect) -> Route {
        let (left, right) = (from.centre(), to.centre());
        let height = (self.leading / 3 + (right - left).abs() / 60).min(self.leading * 3 / 5);
        let top = from.top.min(to.top) - height;
        let path = rounded(&[(left, from.top), (left, top), (right, top), (right, to.top)]);
        Route { path, label_at: ((left + right) / 2, top) }
    }

    /// Down the nearer side of the rows in between.
    fn detour(&mut self, start: Point, end: Point, block: Rect) -> Route {
        let length = |x: i32| (start.0 - x).abs() + (end.0 - x).abs();
        let on_left = length(block.left) <= length(block.right);
        let edge = if on_left { block.left } else { block.right };
        let lane = self.lane(Rect { left: edge, top: start.1, right: edge, bottom: end.1 });
        let offset = CLEARANCE + lane * LANE_WIDTH;
        let x = if on_left { edge - offset } else { edge + offset };
        // Lines that leave a row keep to the top of the gap, and those that arrive keep to the bottom.
        let inset = |gap: i32| (gap.min(self.leading) / 4 + lane * 2).min(gap.max(0) * 2 / 3);
        let (above, below) = (start.1 + inset(block.top - start.1), end.1 - inset(end.1 - block.bottom));
        let path = rounded(&[start, (start.0, above), (x, above), (x, below), (end.0, below), end]);
        let label_at = if (start.0 - x).abs() > (end.0 - x).abs() {
            ((start.0 + x) / 2, above)
        } else {
            ((end.0 + x) / 2, below)
        };
        Route { path, label_at }
    }

    fn lane(&mut self, stretch: Rect) -> i32 {
        let users = |lane: &i32| {
            let meets = |(other, taken): &&(Rect, i32)| {
                taken == lane
                    && other.top < stretch.bottom
                    && stretch.top < other.bottom
                    && (other.left - stretch.left).abs() < LANES * LANE_WIDTH
            };
            self.taken.iter().filter(meets).count()
        };
        let lane = (0..LANES).min_by_key(users).unwrap_or(0);
        self.taken.push((stretch, lane));
        lane
    }
}

fn curve(start: Point, end: Point) -> String {
    let pull = (end.1 - start.1) * 3 / 4;
    format!("C{} {} {} {} {} {}", start.0, start.1 + pull, end.0, end.1 - pull, end.0, end.1)
}

/// A path along level and upright stretches, with its corners rounded.
fn rounded(points: &[Point]) -> String {
    let last = points.len() - 1;
    let mut path = format!("M{} {}", points[0].0, points[0].1);
    for index in 1..last {
        let corner = points[index];
        // A stretch between two corners gives half of itself to each.
        let towards = |other: usize| {
            let share = if other == 0 || other == last { 1 } else { 2 };
            let step = |distance: i32| (distance / share).clamp(-CORNER, CORNER);
            (corner.0 + step(points[other].0 - corner.0), corner.1 + step(points[other].1 - corner.1))
        };
        let (enter, leave) = (towards(index - 1), towards(index + 1));
        write!(path, "L{} {}Q{} {} {} {}", enter.0, enter.1, corner.0, corner.1, leave.0, leave.1).ok();
    }
    path + &format!("L{} {}", points[last].0, points[last].1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_row(row: i32, left: i32, right: i32) -> Rect {
        Rect { left, top: row * 50, right, bottom: row * 50 + 24 }
    }

    fn router(middle_width: i32) -> Router {
        Router::new(vec![on_row(0, 0, 400), on_row(1, 0, middle_width), on_row(2, 0, 400)], 26)
    }

    fn xs(route: &Route) -> Vec<i32> {
        route
            .path
            .split(['M', 'L', 'Q', 'C', ' '])
            .filter_map(|number| number.parse().ok())
            .step_by(2)
            .collect()
    }

    #[test]
    fn a_line_passes_a_row_on_its_nearer_side() {
        let left = router(400).route(on_row(0, 20, 60), on_row(2, 100, 140));
        assert_eq!(xs(&left).into_iter().min(), Some(-CLEARANCE));
        let right = router(400).route(on_row(0, 300, 340), on_row(2, 200, 240));
        assert_eq!(xs(&right).into_iter().max(), Some(400 + CLEARANCE));
    }

    #[test]
    fn a_short_row_needs_no_detour() {
        assert_eq!(
            router(100).join(&[on_row(2, 200, 240)], &[on_row(0, 300, 340)]).unwrap().path,
            "M320 24C320 81 220 43 220 100"
        );
    }

    #[test]
    fn two_detours_take_different_lanes() {
        let mut router = router(400);
        let mut side = |left| {
            xs(&router.route(on_row(0, left, left + 30), on_row(2, left, left + 30))).into_iter().min()
        };
        assert_ne!(side(10), side(60));
    }
}
