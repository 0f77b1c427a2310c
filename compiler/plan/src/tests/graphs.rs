//! Small graphs written by hand, as a flush would trace them.

use gradloom_kernel::{BinaryOp, DType, Layout, ReduceOp, Scalar, UnaryOp};

use crate::ir::{
    graph::{Edge, Graph, GraphNode},
    prim::Prim,
};

impl Edge {
    /// The same matrix, read transposed.
    pub(super) fn t(&self) -> Edge {
        Edge { layout: self.layout.permute(&[1, 0]), ..*self }
    }
}

/// Each method adds an `f32` value, and gives an edge that reads all of it.
impl Graph {
    pub(super) fn push(&mut self, prim: Prim, shape: &[usize], operands: &[&Edge]) -> Edge {
        let layout = Layout::contiguous(shape);
        self.nodes.push(GraphNode {
            prim,
            dtype: DType::F32,
            layout: layout.clone(),
            edges: operands.iter().map(|&edge| edge.clone()).collect(),
            param: None,
            live: false,
            wanted: false,
            written: false,
            saved: false,
            repeats: false,
            backward: false,
        });
        Edge { node: self.len() - 1, layout, shift: None }
    }

    /// A stored value that the program still holds.
    pub(super) fn input(&mut self, shape: &[usize]) -> Edge {
        let input = self.push(Prim::Input, shape, &[]);
        self.hold(&input);
        input
    }

    pub(super) fn constant(&mut self, value: f64) -> Edge {
        self.push(Prim::Const(Scalar::Float(value)), &[], &[])
    }

    pub(super) fn unary(&mut self, op: UnaryOp, x: &Edge) -> Edge {
        self.push(Prim::Unary(op), x.layout.shape(), &[x])
    }

    /// `y` broadcasts to `x`.
    pub(super) fn binary(&mut self, op: BinaryOp, x: &Edge, y: &Edge) -> Edge {
        self.push(Prim::Binary(op), x.layout.shape(), &[x, y])
    }

    pub(super) fn reduce_rows(&mut self, op: ReduceOp, x: &Edge) -> Edge {
        self.push(Prim::Reduce(op, 0b10), &[x.layout.shape()[0], 1], &[x])
    }

    pub(super) fn matmul(&mut self, x: &Edge, y: &Edge) -> Edge {
        let [[(m, x_row), (k, x_column)], [(_, y_row), (n, y_column)]] =
            [x, y].map(|it| <[_; 2]>::try_from(Vec::from_iter(it.layout.dims())).unwrap());
        let over_points = |edge: &Edge, strides: [isize; 3]| Edge {
            layout: Layout::from_dims([m, n, k].into_iter().zip(strides), 0),
            ..*edge
        };
        let (x, y) = (over_points(x, [x_row, 0, x_column]), over_points(y, [0, y_column, y_row]));
        self.push(Prim::Contract(1), &[m, n], &[&x, &y])
    }

    /// The program keeps a handle to the value.
    pub(super) fn hold(&mut self, value: &Edge) {
        self.nodes[value.node].live = true;
    }

    /// The program reads the value, so the flush must store it.
    pub(super) fn read(&mut self, value: &Edge) {
        self.hold(value);
        self.nodes[value.node].wanted = true;
    }
}
