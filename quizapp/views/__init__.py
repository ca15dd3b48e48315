"""What a result, summary or report says, with no Textual."""
