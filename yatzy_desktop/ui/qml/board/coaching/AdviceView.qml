pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// The best move, the player's own with its cost, and one sentence. The figures wait behind “Why?”.
ColumnLayout {
    id: view

    required property Model.Remarks remarks
    // The height that the moves and the sentence may fill without scrolling.
    required property real room
    property bool playable: false
    // What stands in place of the player's move while there is none.
    property string invitation
    // Buttons beside the best move.
    property alias tools: tools.data

    readonly property bool advising: remarks.rows.length > 0
    readonly property bool roomy: room >= Theme.sp(150)
    readonly property int rowHeight: Theme.sp(roomy ? 36 : 28)
    readonly property int ownRow: remarks.rows.findIndex(row => row.own)

    signal chosen(int row)

    component Chosen: MoveRow {
        required property int row
        readonly property var move: view.remarks.rows[row]

        visible: move !== undefined
        size: view.rowHeight
        label: move?.label ?? ""
        faces: move?.faces ?? []
        enabled: view.playable
        onClicked: view.chosen(row)
    }
    component Figure: Caption {
        visible: text !== ""
        color: Theme.feltMuted
        font.pixelSize: Theme.small
        horizontalAlignment: Text.AlignRight
    }

    spacing: roomy ? Theme.gapTiny : Theme.gapHair

    RowLayout {
        spacing: Theme.gapHair

        Chosen {
            objectName: "best move"
            row: 0
            best: true
            own: false
            Accessible.name: qsTr("Best move: %1").arg(move?.move ?? "")
        }
        Item {
            Layout.fillWidth: true
            visible: !view.advising
        }
        RowLayout {
            id: tools
            Layout.fillWidth: false
            Layout.alignment: Qt.AlignTop
            spacing: 0
        }
    }
    RowLayout {
        Layout.minimumHeight: view.rowHeight
        visible: view.advising
        spacing: Theme.gapTiny

        Chosen {
            id: yours

            readonly property bool unnamed: row === 0 || view.width < Theme.sp(280)

            objectName: "your move"
            row: view.ownRow
            // The best move is named just above, and where there is little room the table shows the move.
            label: unnamed ? "" : faces.length && view.playable ? qsTr("Yours") : move?.label ?? ""
            faces: unnamed ? [] : move?.faces ?? []
            best: false
            own: row > 0
            Accessible.name: `${move?.move ?? ""}: ${view.remarks.cost}`

            Figure {
                Layout.fillWidth: true
                Layout.maximumWidth: Math.ceil(implicitWidth)
                text: view.remarks.cost
                color: Theme.feltGold
                wrapMode: Text.Wrap
            }
        }
        Paragraph {
            Layout.leftMargin: Theme.gapSnug
            visible: !yours.visible
            text: view.invitation
            color: Theme.feltMuted
            font.pixelSize: view.roomy ? Theme.small : Theme.tiny
        }
        Button {
            objectName: "why"
            Layout.preferredHeight: view.rowHeight
            Layout.alignment: Qt.AlignTop
            text: qsTr("Why?")
            kind: view.remarks.details ? "primary" : "secondary"
            onFelt: true
            onClicked: view.remarks.toggleDetails()
            Accessible.checkable: true
            Accessible.checked: view.remarks.details
        }
    }
    Paragraph {
        id: reason
        objectName: "reason"
        Layout.margins: Theme.gapHair
        Layout.leftMargin: Theme.gapSnug
        visible: text !== ""
        text: view.remarks.reason
        color: Theme.feltInk

        // Delayed, because a new size lays the column out again, which can change the width that it was chosen for.
        Binding on font.pixelSize {
            delayed: true
            value: 2 * (view.rowHeight + view.spacing) + trial.height <= view.room && !view.remarks.details ? trial.font.pixelSize : Theme.note
        }
        // The sentence at its full size, to see whether that fits.
        Paragraph {
            id: trial
            visible: false
            width: reason.width
            text: reason.text
            font.pixelSize: Theme.lead
        }
    }
    ColumnLayout {
        objectName: "details"
        visible: view.advising && view.remarks.details
        spacing: Theme.gapHair

        Paragraph {
            Layout.rightMargin: Theme.gapSnug
            text: view.remarks.heading
            color: Theme.feltMuted
            font.pixelSize: Theme.tiny
            horizontalAlignment: Text.AlignRight
        }
        Repeater {
            model: view.remarks.details ? view.remarks.rows : []

            MoveRow {
                id: line

                required label
                required faces
                required best
                required own
                required property string tag
                required property string points
                required property string value
                required property string spoken
                required property int index

                objectName: `advice ${index}`
                enabled: view.playable
                onClicked: view.chosen(index)
                Accessible.name: spoken

                Figure {
                    text: line.width < Theme.sp(380) ? "" : line.tag
                }
                Figure {
                    text: line.points
                }
                Figure {
                    text: line.value
                    strong: true
                    color: Theme.feltInk
                    font.pixelSize: Theme.label
                }
            }
        }
        PartBars {
            remarks: view.remarks
        }
        Paragraph {
            objectName: "note"
            Layout.leftMargin: Theme.gapSnug
            visible: text !== ""
            text: view.remarks.note
            color: Theme.feltMuted
            font.pixelSize: Theme.small
        }
    }
}
