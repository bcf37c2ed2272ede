"""The calls that programs use. The engines are imported late, to keep start-up quick."""
