//! ONNX models as modules.
