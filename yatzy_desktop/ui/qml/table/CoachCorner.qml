pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import "../controls"

// The bottom of the felt: the coach, the way to ask for it, or the wait for a computer's tables.
Item {
    id: corner

    required property Model.Application app
    readonly property Model.Coach coach: app.table.coach
    readonly property bool open: coach.open

    signal done

    onOpenChanged: app.navigator.page || done()

    Button {
        objectName: "askCoach"
        anchors.bottom: parent.bottom
        anchors.horizontalCenter: parent.horizontalCenter
        visible: corner.coach.available && !corner.open && !corner.app.table.computer && corner.app.table.hints.hint === ""
        text: qsTr("Ask the coach (H)")
        glyph: "lightbulb"
        kind: "quiet"
        onFelt: true
        onClicked: corner.app.table.coach.ask()
    }
    Part {
        id: panel
        anchors.fill: parent
        active: corner.open
        app: corner.app
        file: Qt.resolvedUrl("CoachPanel.qml")
    }
    Connections {
        target: panel.item

        function onDone(): void {
            corner.done();
        }
    }
    Part {
        anchors.bottom: parent.bottom
        width: parent.width
        active: corner.app.table.computer && corner.app.strategies.busy && !corner.open
        app: corner.app
        file: Qt.resolvedUrl("CoachWait.qml")
    }
}
