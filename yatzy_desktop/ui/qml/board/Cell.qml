import QtQuick

// What every cell of the card has: its data, and what a screen reader says of it.
Item {
    required property var cell

    signal hovering(bool over)

    Accessible.role: Accessible.Cell
    Accessible.name: cell.spoken
}
