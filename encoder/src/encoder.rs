//! The forward pass of a post-norm BERT encoder.

use crate::attention::{HEAD_SIZE, Head, Memory, attend, remember};
use crate::lanes::{Floats, LANES};
use crate::linear::{Operand, quantise};
use crate::math::gelu;
use crate::norm::{Norm, add_and_normalise};
use crate::weights::{Quantised, require};
use crate::{Linear, Matrix, Weights, WeightsError};

pub struct Encoder {
    words: Quantised,
    positions: Quantised,
    shapes: Matrix,
    norm: Norm,
    layers: Vec<Layer>,
}

struct Layer {
    qkv: Linear,
    out: Linear,
    norm1: Norm,
    up: Linear,
    down: Linear,
    norm2: Norm,
}

/// Buffers that the layers of one run share.
#[derive(Default)]
struct Scratch {
    operands: Vec<Operand>,
    keys: Vec<Head>,
    values: Vec<Head>,
    memory: Memory,
    /// Panel by panel, each with all its heads.
    attended: Vec<Head>,
    inner: Vec<Floats>,
    update: Vec<Floats>,
}

impl Encoder {
    pub fn load(weights: &Weights) -> Result<Self, WeightsError> {
        let words = weights.quantised("embed.words")?.into_owned();
        let positions = weights.quantised("embed.positions")?.into_owned();
        let shapes = weights.matrix("embed.shapes")?;
        let width = words.cols;
        require(positions.cols == width && shapes.cols() == width, "embed", "has tables of unequal width")?;
        let layers = (0..)
            .map(|index| format!("layers.{index}"))
            .take_while(|name| weights.contains(&format!("{name}.qkv.weight")))
            .map(|name| Layer::load(weights, &name, width))
            .collect::<Result<Vec<_>, _>>()?;
        require(!layers.is_empty(), "layers.0", "is missing")?;
        Ok(Self { words, positions, shapes, norm: Norm::load(weights, "embed.norm", width)?, layers })
    }

    pub fn vocabulary_size(&self) -> usize {
        self.words.rows()
    }

    /// The length of the rows that [`Self::run`] gives.
    pub fn width(&self) -> usize {
        self.words.cols
    }

    /// The last layer's row for each piece from `skip` on. The pieces before it are context.
    ///
    /// A piece, shape or position beyond its table takes the table's last row.
    ///
    /// # Panics
    /// If there is not one shape for each piece.
    pub fn run(&self, pieces: &[u16], shapes: &[u8], skip: usize) -> Matrix {
        assert_eq!(pieces.len(), shapes.len(), "each piece needs a shape");
        let width = self.width();
        let mut output = Matrix::zeros(pieces.len().saturating_sub(skip), width);
        if output.rows() == 0 {
            return output;
        }
        let mut panels = self.embed(pieces, shapes);
        let mut scratch = Scratch::default();
        for (index, layer) in self.layers.iter().enumerate() {
            let first = if index + 1 == self.layers.len() { skip / LANES } else { 0 };
            attend_to_window(layer, &panels, pieces.len(), first, &mut scratch);
            mix(layer, &mut panels[first * width..], &mut scratch);
        }
        for piece in skip..pieces.len() {
            output.write_lane(piece - skip, &panels[piece / LANES * width..], piece % LANES);
        }
        output
    }

    fn embed(&self, pieces: &[u16], shapes: &[u8]) -> Vec<Floats> {
        let width = self.width();
        let mut rows =
            self.shapes.select_rows(shapes.iter().map(|&s| usize::from(s).min(self.shapes.rows() - 1)));
        let mut values = vec![0; width];
        for (position, &piece) in pieces.iter().enumerate() {
            for (table, index) in [(&self.words, usize::from(piece)), (&self.positions, position)] {
                let index = index.min(table.rows() - 1);
                let scale = table.scales[index];
                table.unpack(index, &mut values);
                for (sum, value) in rows.row_mut(position).iter_mut().zip(&values) {
                    *sum += f32::from(*value) * scale;
                }
            }
        }
        let mut panels = vec![Floats::default(); pieces.len().div_ceil(LANES) * width];
        let mut sums = vec![Floats::default(); width];
        for (index, panel) in panels.chunks_exact_mut(width).enumerate() {
            rows.read_panel(index * LANES, &mut sums);
            add_and_normalise(&self.norm, panel, &sums);
        }
        panels
    }
}

impl Layer {
    fn load(weights: &Weights, name: &str, width: usize) -> Result<Self, WeightsError> {
        let linear = |part| weights.linear(&format!("{name}.{part}"));
        let norm = |part| Norm::load(weights, &format!("{name}.{part}"), width);
        let (qkv, out, up, down) = (linear("qkv")?, linear("out")?, linear("up")?, linear("down")?);
        let fits = [qkv.inputs(), out.outputs(), up.inputs(), down.outputs()] == [width; 4]
            && qkv.outputs() == 3 * out.inputs()
            && up.outputs() == down.inputs();
        require(fits, name, "has parts that do not fit together")?;
        Ok(Self { qkv, out, norm1: norm("norm1")?, up, down, norm2: norm("norm2")? })
    }
}

vectorised! {
    /// Fills `scratch.attended` for the panels from `first` on. Going head by head keeps it all in the cache.
    fn attend_to_window(layer: &Layer, panels: &[Floats], pieces: usize, first: usize, scratch: &mut Scratch) {
        let Scratch { operands, keys, values, memory, attended, .. } = scratch;
        let heads = layer.out.inputs() / HEAD_SIZE;
        let count = pieces.div_ceil(LANES);
        operands.resize_with(count, Operand::default);
        keys.resize_with(count, Head::default);
        values.resize_with(count, Head::default);
        attended.resize_with((count - first) * heads, Head::default);
        for (panel, operand) in panels.chunks_exact(layer.qkv.inputs()).zip(&mut *operands) {
            quantise(&layer.qkv, panel, operand);
        }
        for head in 0..heads {
            let outputs = |part: usize| (part * heads + head) * HEAD_SIZE..(part * heads + head + 1) * HEAD_SIZE;
            for (part, results) in [(1, &mut *keys), (2, &mut *values)] {
                for (operand, result) in operands.iter().zip(results) {
                    layer.qkv.project(operand, outputs(part), result);
                }
            }
            remember(memory, keys, values, pieces);
            for (operand, panel) in operands[first..].iter().zip(attended.chunks_exact_mut(heads)) {
                layer.qkv.project(operand, outputs(0), &mut panel[head]);
                attend(memory, &mut panel[head]);
            }
        }
    }
}

vectorised! {
    /// The rest of a layer, in which pieces do not meet. Each matrix serves all panels while it is in the cache.
    fn mix(layer: &Layer, panels: &mut [Floats], scratch: &mut Scratch) {
        let Scratch { operands, attended, inner, update, .. } = scratch;
        let width = layer.out.outputs();
        let operands = &mut operands[..panels.len() / width];
        inner.resize(layer.up.outputs(), Floats::default());
        update.resize(width, Floats::default());
        let attended = attended.as_flattened().chunks_exact(layer.out.inputs());
        for ((panel, operand), attended) in panels.chunks_exact_mut(width).zip(&mut *operands).zip(attended) {
            quantise(&layer.out, attended, operand);
            layer.out.project(operand, 0..width, update);
            add_and_normalise(&layer.norm1, panel, update);
            quantise(&layer.up, panel, operand);
        }
        for operand in &mut *operands {
            layer.up.project(operand, 0..inner.len(), inner);
            for value in &mut *inner {
                *value = gelu(*value);
            }
            quantise(&layer.down, inner, operand);
        }
        for (panel, operand) in panels.chunks_exact_mut(width).zip(&*operands) {
            layer.down.project(operand, 0..width, update);
            add_and_normalise(&layer.norm2, panel, update);
        }
    }
}
