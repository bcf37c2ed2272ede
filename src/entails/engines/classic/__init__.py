"""The field's classic deciders, as engines that can be trained, saved and compared."""
