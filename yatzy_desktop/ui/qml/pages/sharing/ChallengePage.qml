import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../board/rules"
import "../../controls"

Page {
    id: page

    required property Model.ChallengePage view

    title: qsTr("Challenges")

    Scroller {
        id: playTab
        visible: page.view.tab === "play"
        spacing: Theme.gapWide
        focus: visible
        // In one column, the refusal of a code appears below the fold.
        function revealAnswer(): void {
            if (page.view.refusal)
                scrollBy(desk.mapToItem(playTab, 0, desk.height).y + margin - height);
        }
        onContentHeightChanged: Qt.callLater(revealAnswer)

        Entrant {
            id: who
            entrant: page.view.entrant
        }
        Columns {
            columns: playTab.width >= Theme.sp(800) ? 2 : 1
            columnSpacing: Theme.gapHuge

            DailyCard {
                Layout.fillWidth: true
                Layout.alignment: Qt.AlignTop
                Layout.preferredHeight: Math.max(implicitHeight, Math.min(playTab.height - 2 * playTab.margin - who.height - playTab.spacing, Theme.sp(680)))
                view: page.view
            }
            ColumnLayout {
                Layout.alignment: Qt.AlignTop
                spacing: Theme.gapLarge

                CodeDesk {
                    id: desk
                    view: page.view
                    onNewWanted: maker.open()
                }
                Section {
                    visible: page.view.dayTable.length > 0
                    title: qsTr("Today’s table")
                    glyph: "trophy"

                    Placings {
                        placings: page.view.dayTable
                    }
                    Button {
                        objectName: "compareDaily"
                        visible: page.view.daily.done && page.view.dayTable.length > 1
                        text: qsTr("Compare")
                        glyph: "chart-line"
                        onClicked: page.view.compareDaily()
                    }
                }
            }
        }
        Dialog {
            id: maker
            title: qsTr("New challenge")

            RulesEditor {
                form: page.view.rules
            }

            buttons: [
                Button {
                    text: qsTr("Cancel")
                    onClicked: maker.close()
                },
                Button {
                    objectName: "make"
                    text: qsTr("Make the code")
                    kind: "primary"
                    onClicked: {
                        maker.close();
                        page.view.make();
                    }
                }
            ]
        }
    }
    RacesTab {
        visible: page.view.tab === "races"
        focus: visible
        races: page.view.races
    }

    tools: Segments {
        name: page.title
        choices: [
            {
                "value": "play",
                "text": qsTr("Play")
            },
            {
                "value": "races",
                "text": qsTr("Races")
            }
        ]
        value: page.view.tab
        onPicked: tab => page.view.setTab(tab)
    }
}
