import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// One lower box of an own card: what it needs, and how it counts.
OrderedRow {
    id: row

    required property Model.CardEditor editor
    required property real room
    readonly property bool narrow: room < Theme.sp(800)
    readonly property bool cramped: room < Theme.sp(600)
    readonly property string title: editor.lower[index]?.title ?? ""
    readonly property string box: editor.lower[index]?.box ?? ""
    readonly property string count: editor.lower[index]?.count ?? ""

    function edit(): void {
        plus.forceActiveFocus();
    }
    function keepMoving(): void {
        (up.enabled ? up : remove.visible ? remove : plus).forceActiveFocus(Qt.TabFocusReason);
    }

    GridLayout {
        columns: row.narrow ? 1 : 2
        columnSpacing: Theme.gapTiny
        rowSpacing: 0

        Caption {
            Layout.preferredWidth: Theme.sp(120)
            Layout.fillWidth: row.narrow
            text: row.title
            strong: true
            font.pixelSize: Theme.label
        }
        GridLayout {
            columns: row.cramped && !row.editor.maxi ? 3 : 5
            columnSpacing: Theme.gapTiny
            rowSpacing: Theme.gapTiny

            Paragraph {
                visible: row.editor.maxi
                text: row.editor.lower[row.index]?.needsText ?? ""
                color: Theme.muted
                font.pixelSize: Theme.note
            }
            Picker {
                visible: !row.editor.maxi
                Layout.columnSpan: row.cramped ? (faces.visible ? 1 : 3) : 1
                objectName: `needs ${row.box}`
                Layout.fillWidth: true
                enabled: choices.length > 1
                name: qsTr("%1 needs").arg(row.title)
                choices: row.editor.lower[row.index]?.patterns ?? []
                value: row.editor.lower[row.index]?.needs ?? ""
                onPicked: needs => row.editor.setNeeds(row.index, needs)
                popup.width: Math.max(width, Theme.sp(400))
            }
            TextField {
                id: faces
                objectName: `faces ${row.box}`
                readonly property string kept: row.editor.lower[row.index]?.faces ?? ""

                Layout.preferredWidth: Theme.sp(104)
                Layout.columnSpan: row.cramped ? 2 : 1
                visible: kept !== "" && !row.editor.maxi
                name: qsTr("Faces for %1").arg(row.title)
                text: kept
                maximumLength: 13
                onEditingFinished: {
                    if (kept !== "")
                        row.editor.setFaces(row.index, text);
                    text = Qt.binding(() => kept);
                }
            }
            Picker {
                objectName: `counts ${row.box}`
                visible: !row.editor.maxi
                Layout.preferredWidth: Theme.sp(150)
                Layout.fillWidth: row.cramped
                name: qsTr("%1 scores").arg(row.title)
                choices: row.editor.lower[row.index]?.counts ?? []
                value: row.count
                onPicked: count => row.editor.setCount(row.index, count)
            }
            Caption {
                visible: row.editor.maxi
                text: row.editor.lower[row.index]?.counts.find(each => each.value === row.count)?.text ?? ""
                font.pixelSize: Theme.label
            }
            Caption {
                Layout.preferredWidth: Theme.gap
                text: row.count === "none" ? "" : "+"
                horizontalAlignment: Text.AlignHCenter
            }
            NumberField {
                id: plus
                objectName: `points ${row.box}`
                name: (row.count === "none" ? qsTr("Points for %1") : qsTr("Points on top for %1")).arg(row.title)
                value: row.editor.lower[row.index]?.plus ?? 0
                most: row.editor.limits.points
                onPicked: points => row.editor.setPlus(row.index, points)
                onRefused: reason => row.editor.refused(reason)
            }
        }
    }
    Button {
        id: up
        objectName: `up ${row.box}`
        Layout.alignment: Qt.AlignBottom
        enabled: row.index > 0
        text: qsTr("Move %1 up").arg(row.title)
        glyph: "chevron-up"
        kind: "quiet"
        iconOnly: true
        onClicked: row.rows.moved(row.index, row.index - 1)
    }
    Button {
        id: remove
        objectName: `remove ${row.box}`
        visible: !row.editor.maxi
        Layout.alignment: Qt.AlignBottom
        text: qsTr("Take %1 off the card").arg(row.title)
        glyph: "x"
        kind: "quiet"
        iconOnly: true
        onClicked: row.editor.remove(row.index)
    }
}
