"""Models on ONNX Runtime. An engine proposes changes and holds no session state."""
