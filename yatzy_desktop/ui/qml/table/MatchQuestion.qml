import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../controls"

// How many games the match has.
TableDialog {
    id: dialog

    readonly property Model.TableMatch match: table.result.match

    title: qsTr("How many games?")
    onOpened: lengths.forceActiveFocus(Qt.TabFocusReason)

    Paragraph {
        text: qsTr("Whoever wins the most games wins the match. If the wins are level, the points decide.")
    }
    Segments {
        id: lengths
        objectName: "matchLength"
        Layout.fillWidth: true
        name: dialog.title
        choices: dialog.match.lengths
        value: dialog.match.length
        onPicked: games => dialog.match.setLength(games)
        Keys.onReturnPressed: dialog.close()
    }
    Paragraph {
        visible: text !== ""
        text: dialog.match.standing
        strong: true
    }

    buttons: [
        Button {
            objectName: "endMatchNow"
            visible: dialog.match.canEnd && !dialog.table.over
            text: qsTr("End the match")
            glyph: "flag"
            onClicked: dialog.match.end()
        },
        Button {
            objectName: "closeMatch"
            text: qsTr("Close")
            kind: "primary"
            onClicked: dialog.close()
        }
    ]
}
