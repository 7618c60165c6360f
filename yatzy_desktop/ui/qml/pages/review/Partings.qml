pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../board/race"
import "../../controls"

// The turns of a race that made most difference. Each opens the roll where the two racers parted.
Section {
    id: section

    required property Model.ReviewPage view
    property int listed: 3

    objectName: "partings"
    title: view.partings.length ? qsTr("The turns that made most difference") : qsTr("Every turn was played alike")
    glyph: "flag"
    spacing: Theme.gapSnug

    Paragraph {
        visible: section.view.partings.length > 0
        text: qsTr("Each figure is what the turn gained on the other in expected total.")
        color: Theme.muted
        font.pixelSize: Theme.small
    }
    Repeater {
        model: section.view.partings.slice(0, section.listed)

        MomentButton {
            id: turn

            required property int index
            required property int moment
            required property string title
            required property string swingText
            required property string verdict
            required property var mine
            required property var theirs

            objectName: `parting ${index}`
            onClicked: section.view.openMoment(moment)
            Accessible.name: [title, swingText, verdict].join("\n")
            Accessible.description: [mine.spoken, theirs.spoken].join("\n")

            contentItem: GridLayout {
                columns: 2
                uniformCellWidths: true
                columnSpacing: Theme.gap
                rowSpacing: Theme.gapTiny

                Caption {
                    Layout.fillWidth: true
                    text: turn.title
                    color: Theme.muted
                    font.pixelSize: Theme.note
                }
                Paragraph {
                    text: turn.swingText
                    strong: true
                    color: Theme.accent
                    horizontalAlignment: Text.AlignRight
                    Accessible.ignored: true
                }
                Way {
                    way: turn.mine
                }
                Way {
                    way: turn.theirs
                }
                Paragraph {
                    Layout.columnSpan: 2
                    text: turn.verdict
                    color: Theme.muted
                    font.pixelSize: Theme.small
                    Accessible.ignored: true
                }
            }
        }
    }
    Button {
        objectName: "everyParting"
        visible: section.view.partings.length > 3
        text: section.listed > 3 ? qsTr("Show fewer turns") : qsTr("Show every turn that mattered")
        glyph: section.listed > 3 ? "chevron-up" : "chevron-down"
        kind: "quiet"
        onClicked: section.listed = section.listed > 3 ? 3 : 99
    }
}
