"""`parakh train`: fits a pipeline's scorers, combiner and calibration to human judgements."""
