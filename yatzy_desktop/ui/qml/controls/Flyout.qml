import ".."

// The background of a menu or a list that drops down.
Paper {
    color: Theme.raised
    radius: Theme.px(14)
    border.width: Theme.hairline
}
