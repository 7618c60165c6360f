pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

Page {
    id: page

    required property Model.SenderPage view

    title: qsTr("Who is this?")
    widest: Theme.sp(680)

    Scroller {
        spacing: Theme.gap
        focus: true

        Paragraph {
            text: page.view.question
            strong: true
            font.pixelSize: Theme.large
        }
        Note {
            text: page.view.facts
        }
        Repeater {
            model: page.view.senders

            Button {
                required property var modelData

                objectName: "sameSender"
                Layout.fillWidth: true
                text: modelData.text
                glyph: "user-check"
                onClicked: page.view.choose(modelData.value)
            }
        }
        Note {
            text: qsTr("Only a friend’s first game with some dice counts in a race.")
        }
        Section {
            Layout.topMargin: Theme.gap
            title: qsTr("Someone else")
            glyph: "user-plus"

            RowLayout {
                spacing: Theme.gapSnug

                TextField {
                    id: other
                    objectName: "otherName"
                    Layout.fillWidth: true
                    name: qsTr("What to call them")
                    placeholderText: name
                    maximumLength: page.view.longestName
                    onAccepted: page.view.name(text)
                }
                Button {
                    objectName: "otherSender"
                    text: qsTr("Add")
                    onClicked: page.view.name(other.text)
                }
            }
            Problem {
                text: page.view.problem
            }
        }
    }

    footer: Button {
        objectName: "leaveOut"
        text: qsTr("Leave this game out")
        kind: "quiet"
        onClicked: page.view.leaveOut()
    }
}
