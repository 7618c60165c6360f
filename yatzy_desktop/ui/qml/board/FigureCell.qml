pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../controls"

// A sum, a bonus or the total.
Cell {
    id: figure

    readonly property string look: cell.look

    Caption {
        id: number
        anchors.centerIn: parent
        anchors.horizontalCenterOffset: Math.min(0, (parent.width - width) / 2 - side.width - Theme.px(6))
        width: Math.min(implicitWidth, parent.width - Theme.px(4))
        text: figure.cell.text
        strong: figure.look !== "lost"
        color: figure.look === "won" ? Theme.accent : figure.look === "lost" ? Theme.muted : Theme.ink
        font.pixelSize: figure.cell.row === "total" ? Theme.sp(22) : figure.look === "lost" ? Theme.small : Theme.body
    }
    Loader {
        id: side
        anchors.left: number.right
        anchors.leftMargin: Theme.px(4)
        anchors.verticalCenter: parent.verticalCenter
        sourceComponent: figure.look === "won" ? tick : figure.cell.note ? par : null
    }
    Loader {
        anchors.centerIn: parent
        sourceComponent: figure.look === "chasing" ? bar : figure.look === "hidden" ? veil : null
    }

    Component {
        id: par
        Caption {
            text: figure.cell.note
            color: figure.look === "behind" ? Theme.danger : Theme.accent
            font.pixelSize: Theme.sp(12)
        }
    }
    Component {
        id: tick
        Icon {
            name: "circle-check"
            size: Theme.sp(14)
            color: Theme.accent
        }
    }
    Component {
        id: bar
        ProgressBar {
            width: Math.min(Theme.px(76), figure.width - Theme.px(16))
            value: figure.cell.progress
            Accessible.ignored: true
        }
    }
    Component {
        id: veil
        Icon {
            name: "eye-off"
            color: Theme.muted
        }
    }
}
