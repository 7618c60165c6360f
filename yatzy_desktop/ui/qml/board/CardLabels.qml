pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../controls"

// The names of one leaf's rows, with the coach's chances beside them.
Item {
    id: labels

    required property CardGrid grid
    required property int first
    readonly property int count: Math.min(grid.leafRows, grid.rows - first)
    readonly property int faceSize: Math.min(Theme.sp(20), grid.rowHeight - Theme.gapTiny)
    readonly property list<string> names: grid.board.labels
    readonly property list<string> spoken: grid.board.spoken
    readonly property list<string> chances: grid.board.chances
    readonly property list<int> faces: grid.board.faces

    Repeater {
        model: labels.count

        Caption {
            required property int index
            readonly property int row: labels.first + index

            x: Theme.gapSnug + (labels.faces[row] ? labels.faceSize + Theme.gapSnug : 0)
            y: index * height
            width: labels.width - x - (labels.chances[row] ? Theme.sp(42) : Theme.gapHair)
            height: labels.grid.rowHeight
            text: labels.names[row] ?? ""
            strong: labels.grid.kinds[row] !== "box"
            font.pixelSize: labels.grid.textSize
            Accessible.ignored: false
            Accessible.role: Accessible.RowHeader
            Accessible.name: labels.spoken[row] ?? ""
        }
    }
    Repeater {
        model: labels.first ? 0 : 6

        FacePicture {
            required property int index

            x: Theme.gapSnug
            y: index * labels.grid.rowHeight + Math.round((labels.grid.rowHeight - size) / 2)
            face: index + 1
            size: labels.faceSize
        }
    }
    Repeater {
        model: labels.chances.length ? labels.count : 0

        Caption {
            required property int index

            x: labels.width - width - Theme.gapSmall
            y: index * height
            height: labels.grid.rowHeight
            text: labels.chances[labels.first + index] ?? ""
            color: Theme.accent
            font.pixelSize: Theme.small
        }
    }
}
