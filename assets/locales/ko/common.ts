export const common = {
  'manifest.description':
    '보물찾기 미니게임의 보물 확률과 추천 칸을 보여 주고, 바로 인쇄할 수 있는 도블 스타일 카드도 만듭니다.',
  'manifest.overlay': '오버레이 열기 또는 편집 모드 전환',

  'common.more': '더 보기',
  'common.close': '닫기',
  'common.cancel': '취소',
  'common.delete': '삭제',
  'common.dismiss': '알림 닫기',
  'common.range': '{min}~{max} 사이의 수를 입력하세요.',

  'app.tab.board': '보드',
  'app.tab.cards': '카드',
  'app.open-board': '보드 열기',
  'app.open-board.hint': '보물 확률과 다음에 팔 칸을 봅니다.',
  'app.reload': '새로 고침',

  'settings.title': '설정',
  'settings.language': '언어',
  'settings.language.browser': '브라우저와 동일',
  'settings.data': '내 데이터',
  'settings.data.hint':
    '층, 보드, 덱, 그림은 이 브라우저에만 저장됩니다. 백업하면 모두 파일 하나에 담깁니다.',
  'settings.back-up': '모두 백업',
  'settings.restore': '백업 복원',
  'settings.backing-up': '백업 중…',
  'settings.restoring': '복원 중…',
  'settings.clash':
    '다음 게임은 이 브라우저와 백업의 내용이 다릅니다. 어느 쪽을 남길까요? 바뀌는 데이터는 삭제하지 않고 따로 보관합니다.',
  'settings.clash.own': '지금 것 유지',
  'settings.clash.backup': '백업 사용',
  'settings.clash.restore': '복원',
  'settings.restored': '백업을 복원했습니다.',
  'settings.about': 'Digspot {version}. 계정과 네트워크가 필요 없으며 어떤 게임과도 제휴 관계가 없습니다.',
  'web.may-clear': '이 브라우저는 Digspot의 데이터를 지울 수 있습니다. 가끔 백업하거나 페이지를 설치하세요.',
  'web.may-clear.safari':
    'Safari는 7일 동안 방문하지 않으면 Digspot의 데이터를 지웁니다. 보관하려면 백업한 뒤 이 페이지를 홈 화면에 추가하고, 거기에서 백업을 복원하세요.',
  'web.installed':
    '설치한 Digspot은 빈 상태로 시작합니다. 층과 덱을 가져오려면 Safari에서 백업한 파일을 여기에서 복원하세요.',
  'web.back-up': '백업',
  'web.update': '업데이트',
  'web.update.other-tabs': 'Digspot의 다른 탭을 닫은 뒤 “업데이트”를 다시 누르세요.',
  'web.insecure': 'Digspot은 https:// 로 시작하는 주소나 localhost에서 열어야 합니다.',

  'aside.title': '따로 보관한 데이터',
  'aside.hint': '원래 상태 그대로 보관합니다. 내보낸 파일은 백업처럼 복원할 수 있습니다.',
  'aside.notice.damaged': '저장된 데이터 일부가 손상되었습니다. 그대로 따로 보관했으며 내보낼 수 있습니다.',
  'aside.notice.newer':
    '저장된 데이터 일부가 더 새로운 Digspot의 것입니다. 그대로 따로 보관했으며 내보낼 수 있습니다.',
  'aside.reason.damaged': '손상됨',
  'aside.reason.newer': '더 새로운 버전의 데이터',
  'aside.reason.replaced': '복원 전 데이터',
  'aside.export': '내보내기',
  'aside.confirm': '영구 삭제',

  'error.unexpected': '문제가 발생했습니다: {cause}',
  'error.unreachable': 'Digspot이 응답하지 않습니다. 방금 업데이트했다면 이 페이지를 새로 고치세요.',
  'error.refused': '변경 하나를 적용할 수 없어 제외했습니다. 나머지는 모두 저장되었습니다.',
  'error.not-fetched':
    '카드 만들기 기능이 아직 이 기기에 없습니다. 온라인에서 새로 고치거나, “업데이트”가 보이면 누르세요. 그다음부터는 오프라인에서도 됩니다.',
  'error.unknown-game': '이 링크의 게임은 Digspot에 없습니다: {id}',
  'error.unknown-event': '이 링크의 이벤트는 Digspot에 없습니다: {month}',
  'error.job-died': '계산이 계속 중단됩니다. 탭을 몇 개 닫아 메모리를 확보한 뒤 다시 시도하세요.',
  'error.not-saved':
    '저장 공간이 가득 차 최근 변경 사항을 아직 저장하지 못했습니다. 이 화면을 연 채로 공간을 확보하면 저장됩니다.',
  'error.no-room-to-restore':
    '이 백업을 담을 저장 공간이 없습니다. 아무것도 바뀌지 않았습니다. 공간을 확보한 뒤 다시 복원하세요.',
  'error.not-a-backup': 'Digspot 백업이 아니거나 손상된 파일입니다. 아무것도 바뀌지 않았습니다.',
  'error.backup-too-large': '백업은 최대 {most}MB입니다. 큰 덱은 하나씩 내보내세요.',
  'error.newer-backup':
    '더 새로운 Digspot의 백업입니다. 업데이트한 뒤 복원하세요. 아무것도 바뀌지 않았습니다.',
  'error.over-limit.tiles': '보드는 최대 {most}칸인데 이 보드는 {amount}칸입니다.',
  'error.over-limit.kinds': '보물은 최대 {most}종류인데 이 보드에는 {amount}종류가 있습니다.',
  'error.over-limit.treasures': '보물은 최대 {most}개인데 이 보드에는 {amount}개가 있습니다.',
  'error.over-limit.shapeTiles': '모양 하나는 최대 {most}칸인데 이 모양은 {amount}칸입니다.',
  'error.over-limit.hits': '칸의 내구도는 최대 {most}인데 이 칸은 {amount}입니다.',
  'error.over-limit.boardFileMegabytes': '보드 파일은 최대 {most}MB인데 이 파일은 {amount}MB입니다.',
  'error.over-limit.symbols': '덱의 심볼은 최대 {most}개인데 {amount}개가 됩니다.',
  'error.over-limit.pictureMegabytes': '그림은 최대 {most}MB인데 이 그림은 {amount}MB입니다.',
  'error.over-limit.pictureMegapixels': '그림은 최대 {most}메가픽셀인데 이 그림은 {amount}메가픽셀입니다.',
  'error.over-limit.symbolsPerCard': '카드 한 장의 심볼은 최대 {most}개입니다(지정한 수: {amount}개).',
};
