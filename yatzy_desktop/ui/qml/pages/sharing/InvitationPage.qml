import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

Page {
    id: page

    required property Model.InvitationPage view

    title: view.total ? qsTr("A race") : qsTr("A challenge")
    widest: Theme.sp(680)
    Component.onCompleted: Qt.callLater(() => accept.forceActiveFocus())

    Scroller {
        id: body
        spacing: Theme.gapWide

        Rectangle {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.max(banner.implicitHeight + 2 * Theme.gap, body.height - 2 * body.margin - rest.height - body.spacing)
            radius: Theme.radiusLarge
            color: Theme.felt
            border.width: Theme.dark ? Theme.hairline : 0
            border.color: Theme.feltLine

            ColumnLayout {
                id: banner
                anchors.centerIn: parent
                width: parent.width - 2 * Theme.gapLarge
                spacing: Theme.gap

                Rectangle {
                    Layout.alignment: Qt.AlignHCenter
                    implicitWidth: Theme.sp(body.height > Theme.sp(400) ? 116 : 76)
                    implicitHeight: implicitWidth
                    radius: width / 2
                    color: Theme.feltPanel
                    border.width: Theme.stroke * 2
                    border.color: Theme.gold

                    Label {
                        anchors.centerIn: parent
                        text: page.view.total
                        strong: true
                        color: Theme.feltGold
                        font.pixelSize: parent.width > Theme.sp(100) ? Theme.display : Theme.title
                    }
                    Icon {
                        anchors.centerIn: parent
                        visible: page.view.total === ""
                        name: "swords"
                        size: parent.width / 2
                        color: Theme.feltGold
                    }
                }
                Paragraph {
                    text: page.view.headline
                    strong: true
                    color: Theme.feltInk
                    font.pixelSize: Theme.title
                    horizontalAlignment: Text.AlignHCenter
                    Accessible.role: Accessible.Heading
                }
                Paragraph {
                    visible: text !== "" && text.length < 50
                    text: page.view.code
                    strong: true
                    color: Theme.feltGold
                    font.pixelSize: Theme.large
                    horizontalAlignment: Text.AlignHCenter
                }
                Paragraph {
                    text: page.view.facts
                    color: Theme.feltMuted
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
        ColumnLayout {
            id: rest
            spacing: Theme.gap

            Picker {
                objectName: "seat"
                Layout.fillWidth: true
                visible: page.view.seats.length > 1
                name: qsTr("Whom to race")
                choices: page.view.seats
                value: page.view.seat
                onPicked: seat => page.view.chooseSeat(seat)
            }
            Entrant {
                entrant: page.view.entrant
                onNamed: page.view.accept()
            }
            Paragraph {
                text: page.view.status
            }
            Note {
                text: page.view.keptNote
            }
            Button {
                objectName: "keepCard"
                visible: page.view.newCard
                text: qsTr("Keep this card among my own")
                glyph: "download"
                onClicked: {
                    accept.forceActiveFocus();
                    page.view.keepCard();
                }
            }
        }
    }

    footer: [
        Button {
            objectName: "openInstead"
            visible: String(page.view.file) !== ""
            text: qsTr("Open the game instead")
            glyph: "folder-open"
            onClicked: page.app.openUrl(page.view.file)
        },
        Button {
            objectName: "copyCode"
            visible: page.view.code !== ""
            text: qsTr("Copy the code")
            glyph: "copy"
            onClicked: page.view.copyCode()
        },
        Item {
            Layout.fillWidth: true
        },
        Button {
            id: accept
            objectName: "accept"
            Layout.preferredWidth: Math.max(implicitWidth, Theme.sp(170))
            Layout.preferredHeight: Theme.sp(46)
            text: page.view.action
            glyph: "flag"
            kind: "primary"
            onClicked: page.view.accept()
            Accessible.description: `${page.view.headline} ${page.view.total} ${page.view.status}`
        }
    ]
}
