pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import ".."
import "../controls"

// A banner and confetti for a Yatzy, a bonus and a win, and a quieter banner for a change of lead.
// It takes no input, so play goes on under it.
Item {
    id: celebration

    required property Model.Narrator narrator
    required property point bannerCentre
    required property real bannerWidth
    property string title
    property string line
    property bool quiet

    Connections {
        target: celebration.narrator

        function onCheered(title: string, line: string): void {
            celebration.title = title;
            celebration.line = line;
            showing.restart();
        }
        function onCued(cue: string): void {
            if (["yatzy", "bonus", "win", "lead"].includes(cue))
                celebration.quiet = cue === "lead";
            // The result needs the room, and its highlights tell the same news.
            if (["win", "end"].includes(cue))
                showing.stop();
            if (Theme.moving && ["yatzy", "bonus", "win"].includes(cue)) {
                confetti.source = "";
                confetti.setSource("Confetti.qml", {
                    "count": cue === "bonus" ? 36 : 90,
                    "origin": Qt.point(celebration.bannerCentre.x, celebration.height * 0.45)
                });
            }
        }
    }
    Timer {
        id: showing
        interval: Theme.cheer
    }
    Loader {
        id: confetti
        objectName: "confetti"
        anchors.fill: parent
    }
    Timer {
        running: confetti.status === Loader.Ready
        interval: Theme.confettiFall
        onTriggered: confetti.source = ""
    }
    Loader {
        x: celebration.bannerCentre.x - width / 2
        y: celebration.bannerCentre.y - height / 2
        active: showing.running

        sourceComponent: Paper {
            objectName: "cheer"
            width: celebration.bannerWidth
            height: words.height + 2 * Theme.gap
            color: celebration.quiet ? Theme.feltInk : Theme.gold
            border.width: 0

            NumberAnimation on scale {
                from: 0.5
                to: 1
                duration: Theme.gentle
                easing.type: Easing.OutBack
            }
            Column {
                id: words
                anchors.centerIn: parent
                width: parent.width - 2 * Theme.gap

                Caption {
                    width: parent.width
                    height: Theme.px(56)
                    text: celebration.title
                    strong: true
                    color: Theme.goldInk
                    font.pixelSize: Theme.px(celebration.quiet ? 34 : 44)
                    horizontalAlignment: Text.AlignHCenter
                }
                Caption {
                    width: parent.width
                    text: celebration.line
                    color: Theme.goldInk
                    font.pixelSize: Math.min(Theme.large, Theme.px(24))
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }
}
