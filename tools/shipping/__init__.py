"""The parts of `tools/build_exe.py`, and the Windows build under Wine."""
