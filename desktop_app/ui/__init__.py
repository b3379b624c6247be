"""The windows: Qt models, views and delegates over the campaign."""
