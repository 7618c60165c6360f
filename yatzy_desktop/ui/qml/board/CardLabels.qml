pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../controls"

// The names of the rows, with the coach's chances beside them.
Item {
    id: labels

    required property CardGrid grid
    readonly property list<string> names: grid.board.labels
    readonly property list<string> spoken: grid.board.spoken
    readonly property list<string> chances: grid.board.chances
    readonly property list<int> faces: grid.board.faces

    Repeater {
        model: labels.grid.rows

        Caption {
            required property int index

            x: Theme.gapSnug + (labels.faces[index] ? Theme.sp(28) : 0)
            y: index * height
            width: labels.width - x - (labels.chances[index] ? Theme.sp(46) : Theme.gapHair)
            height: labels.grid.rowHeight
            text: labels.names[index] ?? ""
            strong: labels.grid.kinds[index] !== "box"
            Accessible.ignored: false
            Accessible.role: Accessible.RowHeader
            Accessible.name: labels.spoken[index] ?? ""
        }
    }
    Repeater {
        model: 6

        FacePicture {
            required property int index

            x: Theme.gapSnug
            y: index * labels.grid.rowHeight + Math.round((labels.grid.rowHeight - size) / 2)
            face: index + 1
            size: Theme.sp(20)
        }
    }
    Repeater {
        model: labels.chances.length

        Caption {
            required property int index

            x: labels.width - width - Theme.gapSmall
            y: index * height
            height: labels.grid.rowHeight
            text: labels.chances[index] ?? ""
            color: Theme.accent
            font.pixelSize: Theme.small
        }
    }
}
