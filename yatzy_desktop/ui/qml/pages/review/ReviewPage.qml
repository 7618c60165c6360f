pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

FocusScope {
    id: root

    required property Model.Application app
    required property Model.ReviewPage view
    readonly property string stage: view.stage

    Loader {
        anchors.fill: parent
        focus: true
        sourceComponent: root.stage === "replay" ? replay : root.stage === "summary" ? summary : notice
    }
    Component {
        id: replay
        ReplayScreen {
            focus: true
            view: root.view
        }
    }
    Component {
        id: summary
        SummaryPage {
            focus: true
            app: root.app
            view: root.view
        }
    }
    Component {
        id: notice
        Page {
            focus: true
            app: root.app
            title: qsTr("Review")

            Item {
                Notice {
                    anchors.centerIn: parent
                    width: Math.min(Theme.sp(460), parent.width - 2 * Theme.gapLarge)
                    glyph: "chart-line"
                    title: root.stage === "waiting" ? qsTr("Going through the game…") : qsTr("Nothing to review")
                    text: root.view.obstacle

                    Preparing {
                        visible: root.stage === "waiting" && root.app.strategies.busy
                        strategies: root.app.strategies
                    }
                    Button {
                        Layout.alignment: Qt.AlignHCenter
                        visible: root.stage === "unavailable"
                        text: qsTr("Choose another game")
                        glyph: "library"
                        onClicked: root.app.navigator.open("games")
                    }
                    Button {
                        objectName: "share"
                        Layout.alignment: Qt.AlignHCenter
                        visible: root.stage === "unavailable" && root.view.canShare
                        text: qsTr("Share")
                        glyph: "share-2"
                        onClicked: root.view.share()
                    }
                }
            }
        }
    }
}
