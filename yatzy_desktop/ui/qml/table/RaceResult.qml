import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."
import "../board/race"
import "../controls"

// The end of a race: luck against skill, where the games parted, and the reply.
ColumnLayout {
    id: result

    required property Model.Application app
    readonly property Model.RaceCourse course: app.table.race.course
    readonly property Model.Duel duel: course.duel

    objectName: "raceResult"
    spacing: Theme.gapSnug

    Paragraph {
        visible: !result.duel.ready && text !== ""
        text: result.course.title
        color: Theme.feltMuted
        horizontalAlignment: Text.AlignHCenter
    }
    ColumnLayout {
        visible: result.duel.ready
        spacing: Theme.gapSnug

        Paragraph {
            text: result.duel.verdict
            strong: true
            color: Theme.feltGold
            font.pixelSize: Theme.heading
            horizontalAlignment: Text.AlignHCenter
            Accessible.role: Accessible.Heading
        }
        Sides {
            duel: result.duel
            onFelt: true
        }
        Paragraph {
            visible: text !== ""
            text: [result.duel.score, result.course.others].filter(Boolean).join("\n")
            color: Theme.feltInk
            font.pixelSize: Theme.note
            horizontalAlignment: Text.AlignHCenter
        }
        Paragraph {
            visible: text !== "" && Window.height > Theme.sp(640)
            text: result.duel.decisive
            color: Theme.feltMuted
            font.pixelSize: Theme.note
            horizontalAlignment: Text.AlignHCenter
        }
        Button {
            objectName: "parted"
            Layout.fillWidth: true
            enabled: result.duel.parted.length > 0
            text: result.duel.partedText
            glyph: "merge"
            onFelt: true
            onClicked: turns.open()
        }
        RowLayout {
            uniformCellSizes: true
            spacing: Theme.gapSnug

            Button {
                objectName: "copyReply"
                Layout.fillWidth: true
                text: qsTr("Copy the reply")
                glyph: "copy"
                kind: "primary"
                onFelt: true
                onClicked: result.duel.copyReply()
            }
            Button {
                objectName: "compareRace"
                Layout.fillWidth: true
                text: qsTr("Compare")
                glyph: "scale"
                onFelt: true
                onClicked: result.course.compare()
            }
        }
    }
    TurnsDialog {
        id: turns
        title: result.duel.partedText
        pairs: visible ? result.duel.parted : []
    }
}
