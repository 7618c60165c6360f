pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."
import "../controls"

// The ranking, and what to do next.
Item {
    id: panel

    required property Model.Application app
    readonly property Model.Result result: app.table.result
    readonly property var ranking: result.ranking

    objectName: "result"

    ColumnLayout {
        anchors.centerIn: parent
        width: Math.min(parent.width, Theme.sp(520))
        height: Math.min(parent.height, implicitHeight)
        spacing: Theme.px(8)

        Icon {
            Layout.alignment: Qt.AlignHCenter
            Layout.bottomMargin: Theme.gap
            visible: panel.height > Theme.sp(290 + 60 * panel.ranking.length)
            name: "trophy"
            size: Theme.px(84)
            color: Theme.gold
        }
        Repeater {
            model: panel.ranking

            Standing {
                required property var modelData

                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.minimumHeight: Theme.smallestTarget
                standing: modelData
                alone: panel.ranking.length === 1
            }
        }
        Paragraph {
            visible: text !== ""
            text: panel.result.record
            strong: true
            color: Theme.feltGold
            horizontalAlignment: Text.AlignHCenter
        }
        GridLayout {
            Layout.topMargin: Theme.gap
            Layout.fillHeight: false
            columns: 2
            uniformCellWidths: true
            columnSpacing: Theme.px(8)
            rowSpacing: Theme.px(8)

            Button {
                objectName: "rematch"
                Layout.fillWidth: true
                Layout.columnSpan: 2
                Layout.preferredHeight: Theme.sp(48)
                text: panel.ranking.length > 1 ? qsTr("Rematch") : qsTr("Play again")
                glyph: "repeat"
                kind: "primary"
                onFelt: true
                onClicked: panel.result.rematch()
            }
            Button {
                objectName: "review"
                Layout.fillWidth: true
                visible: panel.result.reviewable
                text: qsTr("Review")
                glyph: "chart-line"
                onFelt: true
                onClicked: panel.app.navigator.open("review", panel.result.gameId)
            }
            Button {
                Layout.fillWidth: true
                Layout.columnSpan: panel.result.reviewable ? 1 : 2
                text: qsTr("Share")
                glyph: "share-2"
                onFelt: true
                onClicked: panel.app.navigator.open("share", panel.result.gameId)
            }
        }
    }
}
