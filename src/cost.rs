//! x
pub const POINT_WRITTEN: usize = 12;
pub const BYTE_WRITTEN: usize = 4;
pub const ANNOTATION_WRITTEN: usize = 800;
pub const MOVE_WRITTEN: usize = 30;
