export const rules = {
  'rules.match.heading': '놀이 방법',
  'rules.match.classic': '어느 두 장에도 같은 것이 딱 하나 있어요.\n{looks}\n가장 먼저 찾아서 이름을 외쳐요!',
  'rules.match.twin': '어느 두 장에도 같은 것이 딱 두 개 있어요.\n{looks}\n가장 먼저 둘 다 찾아서 외쳐요!',
  'rules.match.triple':
    '어느 세 장에도 같은 것이 딱 하나 있어요.\n{looks}\n가장 먼저 찾아서 이름을 외쳐요!\n어느 놀이든 함께 쓸 한 장을 더 펼쳐요.',
  'rules.match.size': '크기와 방향은 다를 수 있어요.',
  'rules.match.meaning': '모양이 달라도 뜻이 같으면 정답이에요.',
  'rules.dig.heading': '보물 캐기',
  'rules.dig':
    '더미 옆에 두 장을 펼쳐요.\n먼저 정답을 말하면 한 장을 가져요.\n한 장씩 더 펼쳐요. 많이 모으면 승리!',
  'rules.dig.piles':
    'A와 B 더미에서 한 장씩 펼쳐요.\n먼저 정답을 말하면 둘 다 가져요.\n두 장씩 더 펼쳐요. 많이 모으면 승리!',
  'rules.bury.heading': '꼭꼭 묻어라',
  'rules.bury':
    '가운데에 한 장을 놓고 나머지를 나눠요.\n내 맨 위 카드와의 정답을 말하고 위에 덮어요.\n먼저 다 내면 승리!',
  'rules.bury.piles':
    'A를 나누고 B는 가운데에 앞면으로 놓아요.\n내 맨 위 카드와의 정답을 말하고 둘 다 치워요.\n먼저 다 내면 승리!',
  'rules.castle.heading': '모래성',
  'rules.castle':
    '한 장씩 갖고 나머지는 앞면으로 쌓아요.\n맨 위 카드와의 정답을 말하고 내 카드 위에 올려요.\n성이 가장 높으면 승리!',
  'rules.castle.piles':
    'A를 한 장씩 갖고 B는 앞면으로 쌓아요.\n맨 위 카드와의 정답을 말하고 내 카드 밑에 넣어요.\n성이 가장 높으면 승리!',
  'rules.rock.heading': '뜨거운 돌',
  'rules.rock':
    '모두 손바닥에 한 장을 올려 보여요.\n다른 사람과의 정답을 말하고 내 카드를 다 넘겨요.\n마지막에 다 떠안으면 져요!',
  'rules.rock.piles':
    'A와 B에서 번갈아 한 장씩 나눠요.\n다른 사람과의 정답을 말하고 내 카드를 다 넘겨요.\n마지막에 다 떠안으면 져요!',
  'rules.tunnel.heading': '기다란 굴',
  'rules.tunnel':
    '한 장을 놓고 나머지를 나눠요.\n차례로 끝에 한 장을 잇고 정답을 말해요.\n천천히 해요. 다 이으면 모두 승리!',
  'rules.tunnel.piles':
    'A 더미에서 한 장을 놓아요.\n차례로 다른 더미의 한 장을 잇고 정답을 말해요.\n천천히 해요. 다 이으면 모두 승리!',
  'rules.fair.heading': '사이좋게 놀기',
  'rules.fair':
    '동시에 말하면 먼저 짚은 사람이 이겨요.\n틀리면 다음 카드까지 쉬어요.\n어린아이와 할 때 어른은 다섯을 세고 찾아요.',
};
