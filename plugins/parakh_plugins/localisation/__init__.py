"""The files of translation tools: XLIFF, TMX and PO."""
