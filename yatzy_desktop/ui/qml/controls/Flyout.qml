import ".."

// The background of a menu or a list that drops down.
Paper {
    color: Theme.raised
    radius: Theme.radiusMedium
    border.width: Theme.hairline
}
